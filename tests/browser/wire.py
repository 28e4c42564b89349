"""Commands sent past the screens, for the parts of a game that a test is not about."""

import json
import secrets
import urllib.request


class Wire:
    """Speaks for a screen's device, or with no screen for a new one."""

    def __init__(self, party, screen=None):
        self.party, self.code = party, party.link.rsplit("/", 1)[1]
        read = "code => JSON.parse(localStorage[`game:${code}`]).token"
        self.token = screen.page.evaluate(read, self.code) if screen else secrets.token_hex(16)

    def _ask(self, path, body=None):
        url, data = (
            f"{self.party.server.url}/api/games/{self.code}/{path}",
            body and json.dumps(body).encode(),
        )
        request = urllib.request.Request(url, data, {"Authorization": f"Bearer {self.token}"})
        with urllib.request.urlopen(request, timeout=30) as response:
            return json.load(response)

    def do(self, kind, **fields):
        answer = self._ask(
            "messages", {"type": "do", "id": secrets.token_hex(6), "command": {"type": kind, **fields}}
        )
        assert answer["type"] == "view", answer
        return answer

    def view(self):
        return self._ask("view")

    def record(self):
        return self._ask("past/1/record.json")
