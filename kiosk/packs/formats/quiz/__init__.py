"""Quizzes and worksheets in running text.

`lines` says what each line is, `items` groups the lines into questions, `key_lists` finds the
answers at the end, and `layout` makes the entries.
"""
