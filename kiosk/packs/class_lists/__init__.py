"""Reading the names of a class from a teacher's file."""
