"""The pages on which a teacher pastes or opens a word list or a roll."""
