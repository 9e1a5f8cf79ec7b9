"""Wrong options for questions that have none: `distractors` in play, `lists` at an import."""
