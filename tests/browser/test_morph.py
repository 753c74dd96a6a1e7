"""The morph skips what hasn't changed, and must still leave the page as its markup says."""

import random

SHOW_ALL = """(frames) => {
  const stage = document.body.appendChild(document.createElement("div"));
  const wrong = frames.filter((innerHTML) => {
    parlor.morph(stage, innerHTML);
    const wanted = Object.assign(document.createElement("template"), { innerHTML });
    return !stage.isEqualNode(wanted.content.firstChild);
  });
  stage.remove();
  return wrong;
}"""
TOUCH_BETWEEN = """([first, second]) => {
  const stage = document.body.appendChild(document.createElement("div"));
  parlor.morph(stage, first);
  stage.querySelector("b").textContent = "translated";
  stage.querySelector("input").value = "typed";
  parlor.morph(stage, second);
  stage.remove();
  return [stage.textContent, stage.querySelector("input").value];
}"""
CONTENTS = ("a &lt;b&gt;", "<br>", '<svg><path d="M0 0"/></svg>', "<span>plain</span>", "")


def shuffled_frames(count):
    """Parts that move, nest, vanish and change, among wrappers of the same tag that have no id."""
    chance = random.Random(1)
    looks = {}
    for _ in range(count):
        parts = []
        for number in chance.sample(range(8), 7):
            if number not in looks or chance.random() < 0.2:
                looks[number] = chance.choice(("", ' class="lit"', ' title="a &gt; b" hidden'))
            inner = parts.pop() if parts and chance.random() < 0.3 else CONTENTS[number % 5]
            tag = "q" if chance.random() < 0.05 else "span"
            part = f'<{tag} id="part-{number}"{looks[number]}>{inner}</{tag}>'
            parts.append(chance.choice((part, f"<span>{part}</span>", f"<span></span>{part}")))
        yield f'<div id="stage">{"".join(parts)}</div>'


def test_whatever_moves_or_changes_the_page_ends_as_its_markup(still):
    assert still.page.evaluate(SHOW_ALL, list(shuffled_frames(200))) == []


def test_an_unchanged_part_is_left_alone_unless_it_holds_a_field(still):
    frame = '<div id="stage"><p id="one"><b>word</b></p><p id="two"><input value=""></p> {}</div>'
    frames = [frame.format(text) for text in ("before", "after")]
    assert still.page.evaluate(TOUCH_BETWEEN, frames) == ["translated after", ""]
