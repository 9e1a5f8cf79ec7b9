"""What lies behind the teacher's PIN."""
