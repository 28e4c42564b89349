"""The only code that changes a table. It takes each event at its word, and never consults the rules."""

from celebrities.game.core import events as e
from celebrities.game.core.apply import people, preparing, turns
from celebrities.game.core.state import Table


def new_table(opened: e.Opened) -> Table:
    return Table(opened.rules, opened.host, opened.host, {opened.host: 1})


def apply(table: Table, event: e.Event) -> None:
    match event:
        case e.AboutPlay():
            turns.apply(table, event)
        case e.AboutPeople():
            people.apply(table, event)
            for small in table.tables.values():
                small.host, small.owner = table.host, table.owner
        case e.AboutTables():
            _in_group(table, event)
        case _:
            preparing.apply(table, event)


def _in_group(group: Table, event: e.AboutTables) -> None:
    match event:
        case e.AtTable(number, events):
            for inner in events:
                apply(group.tables[number], inner)
        case e.TableOpened(number, rules):
            group.game.phase = "tables"
            group.tables[number] = Table(
                rules, group.host, group.owner, {}, number=number, deal=group.deal, imported=group.imported
            )
        case e.Visited(number):
            group.host_sees = number
        case e.HoldSet(on):
            for table in (group, *group.tables.values()):
                table.on_hold = on
