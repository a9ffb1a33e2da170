import threading

from simulator.log import Action
from simulator.session import Session
from simulator.vocabulary import Server


class Doorway:
    """An agent's way into its world. Once it is closed, no late call can change what is being scored."""

    def __init__(self, session: Session, server: Server) -> None:
        self._session = session
        self._server = server
        self._open = True
        self._lock = threading.Lock()

    def __call__(self, tool: str, arguments: object) -> Action:
        with self._lock:
            if self._open:
                return self._session.call(self._server, tool, arguments)
        over = {"error": "This trial is over."}
        return Action(number=0, server=self._server, tool="", arguments={}, ok=False, result=over)

    def close(self) -> None:
        with self._lock:
            self._open = False
