"""The pictures and recordings of questions, from a teacher's file to what is stored."""
