"""Drills: a line such as `{2..10} × {7}` becomes ordinary questions.

`parsing` reads the line, `sampling` picks its sums, and `questions` gives each its result, its
wrong options and its explanation. A question depends on its sum and the language alone.
"""
