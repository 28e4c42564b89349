"""The parts of the name search behind `bots.ranking`. See docs/referee.md."""
