"""A GTK window from which the files that are named as arguments can be dragged, as from a file manager."""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, Gtk

uris = [Path(name).resolve().as_uri() for name in sys.argv[1:]]
button = Gtk.Button(label="Drag me")
button.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY | Gdk.DragAction.MOVE)
button.drag_source_add_uri_targets()
button.connect("drag-data-get", lambda widget, context, data, info, time: data.set_uris(uris))
button.connect("drag-data-delete", lambda *_: print("moved", flush=True))
button.connect("drag-end", Gtk.main_quit)
window = Gtk.Window(title="Drag source", default_width=120, default_height=80)
window.add(button)
window.move(0, 0)
window.show_all()
Gtk.main()
