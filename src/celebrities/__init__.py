"""The party game Celebrities / Time's Up!, played from phones and hosted on a laptop."""
