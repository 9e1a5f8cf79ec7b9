"""The floors under Morrow's cave. Each follows from its number, so it is the same for everybody.

catalogue.py  what a floor is: its name, stratum, creatures, puzzle and guardian
drafts.py     random puzzles of the eight kinds, which may be unsolvable
proof.py      the search that accepts or rejects a draft
passages.py   a proven puzzle, in the passage whose gate it opens
layout.py     the rooms round that passage
tales.py      what Morrow says on the way
"""
