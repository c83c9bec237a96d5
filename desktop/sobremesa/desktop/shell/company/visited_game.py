"""A shared game while its table is open. The host keeps it, so leaving risks nothing."""

from PySide6.QtGui import QPixmap

from sobremesa.desktop.language import tr
from sobremesa.desktop.shell.company.session import NetworkSession
from sobremesa.desktop.shell.network.connection import Connection
from sobremesa.desktop.shell.services import Services
from sobremesa.desktop.shell.widgets.file_dialogs import FileDialogs
from sobremesa.desktop.shell.widgets.notices import Notices


class VisitedGame:
    def __init__(
        self, connection: Connection, services: Services, notices: Notices, files: FileDialogs
    ) -> None:
        self._notices, self._files = notices, files
        self.session = NetworkSession(connection, services)
        services.sounds.prepare()
        files.saved.connect(self._saved)

    def close(self, picture: QPixmap | None) -> None:
        self._files.saved.disconnect(self._saved)
        self.session.close()

    def _saved(self) -> None:
        verdict = self.session.host.verdict
        if verdict is None or verdict.fault:
            self._notices.mention(tr("The copy has every move so far, and dice of its own from here on."))
