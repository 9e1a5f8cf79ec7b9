"""A folder of pictures as a pack: each file’s name is the answer, and subfolders are topics."""
