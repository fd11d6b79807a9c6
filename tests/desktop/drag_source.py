"""A GTK window that offers one file to be dragged, as a file manager does."""

import sys
from pathlib import Path
from typing import Any

gi: Any = __import__("gi")
gi.require_version("Gtk", "3.0")
gtk: Any = __import__("gi.repository.Gtk").repository.Gtk
gdk: Any = gi.repository.Gdk

window = gtk.Window(title="drag-source", accept_focus=False)
window.drag_source_set(gdk.ModifierType.BUTTON1_MASK, [], gdk.DragAction.COPY)
window.drag_source_add_uri_targets()
address = Path(sys.argv[1]).as_uri()
window.connect("drag-data-get", lambda _window, _drag, data, *_: data.set_uris([address]))
window.show_all()
gtk.main()
