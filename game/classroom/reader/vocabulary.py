"""All the words that the reader knows, in every language. Model-labelled."""


def _any_of(words: str) -> str:
    return "|".join(words.split())


# Titles and headings of word lists.
COLUMN_LABELS = {  # not a message
    "clue": """clue definition meaning hint translation description explanation gloss question
        back bedeutung hinweis übersetzung définition indice sens traduction definición significado
        pista traducción definizione betekenis רמז הגדרה פירוש תרגום משמעות перевод значение""",
    "other": """# № no nr num number id index date week unit lesson level grade point score page
        pos part type category topic theme class group difficulty tag מספר מס""",
    "word": """word term vocabulary vocab entry phrase spelling answer headword keyword front
        expression wort wörter begriff vokabel mot palabra parola palavra woord ord מילה מילים מלה
        מונח слово""",
    "note": "example sentence note comment synonym",
    "language": """english spanish french german hebrew arabic chinese russian italian portuguese
        japanese korean polish turkish ukrainian אנגלית עברית""",
    "name": "name item list student pupil person שם",
}
"""By what a column holds. A heading with labels of several kinds is of the first."""
LABEL_FILLERS = "the|this|my|our|your|of|for|and|s|new|key|target|sight|weekly|simple|short|speech"
NUMBERED_SECTION = (
    r"(?:week|wk|unit|lesson|chapter|grade|year|term|list|class|page|total|שבוע|שיעור|יחידה)"
    r"[ :#.]*\d+"
)
LIST_TITLE = (
    rf"\b(?:{NUMBERED_SECTION}|(?:word|spelling|vocab\w*|class) (?:list|word|test|bank)s?"
    r"|(?:week[’']?s|sight|key) (?:words|list|spellings?|vocab\w*)|(?:words|vocabulary) (?:for|of)"
    r"|רשימת מילים|אוצר מילים|מילות השבוע)\b|^(?:teacher|date|name|class|topic|title) ?:"
)
PERIODS = _any_of(  # not a message
    """week wk unit lesson chapter list term set day level stage part group module topic
    autumn spring summer fall winter semana unidad lección tema semaine unité leçon woche lektion
    einheit kapitel settimana unità lezione tydzień lekcja týden неделя урок εβδομάδα שבוע שיעור
    יחידה"""
)
NUMBERS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
GROUPING_COLUMNS = "week|unit|lesson|chapter|list|topic|theme"
NOTES_SHEETS = "notes?|read ?me|instructions?|about|info|cover|help"
MONTHS = "january|february|march|april|may|june|july|august|september|october|november|december"
SHORT_MONTHS = "jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec"
DAYS = "monday|tuesday|wednesday|thursday|friday|saturday|sunday"

# Worksheets, letters home and sentences.
FIELD = (
    r"(?:(?:my|your|first|last|full|test|due|pupil|student|parent|teacher)(?:['’]s)? ?)?"
    r"(?:name|date|class|score|marks?|total|teacher|signature|signed|period|group|grade|week"
    r"|nombre|fecha|nom|prénom|classe|datum|klasse|nome|data|imię|שם|תאריך|כיתה)"
)
GREETING = r"(?:Dear|Hello|Hi) (?i:parents?|famil(?:y|ies)|carers?|all|everyone)"  # not a message
SIGN_OFF = (
    r"thank you|(?:many )?thanks|(?:(?:kind|best|warm) )?regards|best wishes|sincerely|yours \w+"
)
GLUE = (  # not a message
    """the and but for nor not you your his her its our their she they him them are was were has
    have had will would can could does did that this these those with from into than then when what
    where which who why how all any out off over under upon about don't it's i'm
    los las una del que por con para les une des est pas sur dans avec der die das den dem ein eine
    und ist ich nicht mit auf wie gli che per non uma não com het een van się nie jest это как что
    και της του είναι אני אתה הוא היא"""
)
ABBREVIATIONS = (  # not a message
    """mr mrs ms mx dr prof rev hon capt col gen gov sen rep pres sgt lt st ave rd blvd
    apt mt ft jr sr sra srta mme mlle ud uds etc vs approx dept est inc ltd co corp vol fig misc
    tel oz lb lbs yd hr min sec tsp tbsp pt qt gal jan feb apr jun jul aug sep sept oct nov dec mon
    tue tues wed thu thur thurs fri usw bzw ca nr np itd"""
)
ENDS_NO_CLUE = (
    "an?|the|and|or|but|that|which|who|whose|where|when|your|their|its|very|used to"
    "|(?:piece|kind|type|sort|part|group|lot|set|pair|form|way|act|state) of"
)
STARTS_NO_ENTRY = r"and|or|but|that|which|who|where|when|with|of|e\.g\."

# What dictionaries and curricula print round a word.
WORD_CLASSES = (
    "noun|verb|adjective|adverb|preposition|pronoun|conjunction|determiner|exclamation"
    "|interjection|(?:in)?definite article|infinitive marker"
)
SHORT_CLASSES = (
    "n|v|vb|vt|vi|adj|adv|prep|pron|conj|det|exclam|interj|pl|sing|phr|aux|nm|nf|masc|fem"
)
BEFORE_A_CLASS = (
    r"common|proper|abstract|concrete|collective|compound|plural|singular|(?:un)?countable"
    r"|modal|auxiliary|phrasal|main|action|linking|helping|(?:ir)?regular|(?:in)?transitive"
    r"|imperative|relative|possessive|personal|reflexive|comparative|superlative|\w+ordinating"
    r"|vitamin|an?|the"
)
"""“proper noun” and “vitamin B1” are whole entries."""
SUFFIXES = "ing|e[dr]|est|ly|ness|ment|ful|[ts]ion|[ct]?i?ous|ible|i[sz]e|ity"
ENDINGS_AFTER_SLASH = "as?|esa|e|e?s|[lnt]e|euse|trice|i?ve|in"
ENDINGS_AFTER_SPACE = frozenset(("s", "es", "ed", "ing", "ly", "ally", "ness", "ment", "ful"))
GENDERED_ARTICLES = "el|l[aeo]s?|une?|il|der|die|das"
ENTRIES_WITH_SLASH = (
    r"(?:and|either|y|et|und)/(?:or|o|ou|oder)|s?he/s?he|hi[sm]/hers?"
    r"|\w+/(?:hr|hour|min|sec|[kcm]m|[km]g|ml|mol)"
)

# Class rolls. These patterns are verbose, and a heading is matched whole and without its spaces.
PUPILS = """(?:(?:pupil|student|child|children|learner|alumn[oa]|estudiante|[ée]l[èe]ve
    |schüler(?:in)?)s?|ה?תלמיד(?:ה|ים)?)"""
_GIVEN = """(?:first|given|christian|fore)names?|first|pr[ée]noms?|vornamen?|nombredepila|שםפרטי
    |имя|ім\u02bc?я|imi[ęe]|imiona|primeironome|nomepróprio|voorna(?:am|men)|ad[i\u0131]?|isim
    |ال[اإ]سمال[أا]ول|名|名前"""
_FAMILY = """(?:last|family|sur)names?|last|(?:primer)?apellidos?(?:1|paterno)?|nomdefamille
    |nachname|familienname|שםה?משפחה|фамилия|прізвище|nazwisko|cognome|sobrenome|apelidos?
    |últimonome|achternaam|familienaam|soyad[i\u0131]?|soyisim|[اإ]سمالعائلة|ال[اإ]سمال[أا]خير
    |اللقب|姓|姓氏|氏|苗字"""
_EITHER = f"(?:{_GIVEN}|{_FAMILY}|name|nome?|nombre)"
ROLL_LABELS = {
    "preferred": f"preferred(?:name|{_GIVEN})|knownas|rufname|roepnaam",
    "given": _GIVEN,
    "family": f"(?:preferred)?(?:{_FAMILY})",
    "name": "names?|namen|nome?s?|nombres?|naam|שם|שמות|ال[اإ]سم|名字",
    "whole": f"""{PUPILS}|(?:full|display)name|nomcomplet|nom(?:br)?ecompleto|שםמלא|фио|піб
        |ال[اإ]سمالكامل|[اإ]سمالطالبة?|{_EITHER}(?:and|y|et|und|en?|i|ve|и|та)?{_EITHER}""",
    "other": r"""e?mail\w*|dob|dateofbirth|gender|sex|(?:parent|guardian|teacher)s?\w*name
        |parent|guardian""",
    "class": "class|form|reg(?:group)?|homeroom|clase|grupo|classe|klasse|כיתה",
}
ALSO_NAMES = ("last", "ad", "adi")
"""Headings that may as well be pupils."""
ROLL_TITLE = r"""\b(?:class|school|primary|elementary|academy|register|roster|attendance|pupils
        |students|homeroom|\d\w\w\ grade|(?:autumn|spring|summer|fall)\ term
        |école|escuela|colegio|\w*schule|klassenliste|כיתה|בית\ ספר)\b
    | ^(?:classe|clase|klasse|curso|form|room|period|printed|teacher)\b.*[\d:]
    | ^(?:classe\ de|liste?\ des?|lista\ de|רשימת)\ | ^\d{1,2}[a-z]{1,2}$ | ^total\b
    | ^(?:boys|girls|teacher|roll)$"""
GROUPS = "group|table|team|set"
GENDERS = "[mfwx]|(?:fe)?male|boy|girl|yes|no|true|false|[זנ]|זכר|נקבה"
NEEDS = r"""(?:EAL|ESL|FSM|IEP|EHCP|ADHD|ASD|SEND)\b
    | (?i:(?:(?:pea)?nut\ |egg\ |milk\ |dairy\ )?allerg|asthma|epipen|diabet|dyslexi|epilep)"""
NEEDS_LIKE_NAMES = ("SEN", "ELL", "PP")
"""These could be family names in capitals."""
