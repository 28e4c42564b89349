"""A class or an office, split into tables that each play an ordinary game.

The group is a `Table` whose teams are the tables. It keeps the door and the seats, so joining, leaving and
moving work as they always do, and `following` then brings each small table into line. The whole group has
one log, and so survives a restart and works on several servers as any game does.
"""
