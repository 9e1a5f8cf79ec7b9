"""The games. Each has its rules, scenes, art and an autoplayer, and knows no other."""
