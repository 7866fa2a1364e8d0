"""A Qt program that uses the rest of the desktop. It prints what it is asked to do."""

import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtGui import QDesktopServices
from PyQt5.QtWidgets import QApplication, QMenu, QPlainTextEdit, QStyle, QSystemTrayIcon

app = QApplication([])
app.setQuitOnLastWindowClosed(False)
editor = QPlainTextEdit(windowTitle="Courier", accessibleName="Letter")
editor.show()

menu = QMenu()
menu.addAction("&Save__as", lambda: print("saved", flush=True))
menu.addAction("Send", lambda: None).setEnabled(False)
menu.addAction("Hidden", lambda: None).setVisible(False)
menu.addSeparator()
menu.addAction("Open site", lambda: QDesktopServices.openUrl(QUrl(editor.toPlainText())))
menu.addAction("Open window", editor.showFullScreen)
menu.addAction("Copy", lambda: app.clipboard().setText(editor.toPlainText().upper()))
# Only a critical message can be clicked.
menu.addAction("Tell", lambda: icon.showMessage("Parcel <b>7</b>", editor.toPlainText(), icon.Critical))
menu.addAction("Quit", lambda: app.exit(3))
recent = menu.addMenu("Recent")
recent.aboutToShow.connect(lambda: recent.isEmpty() and recent.addAction("Late entry", lambda: print("late", flush=True)))

icon = QSystemTrayIcon(app.style().standardIcon(QStyle.SP_FileIcon), toolTip="No parcels")
icon.setContextMenu(menu)
icon.activated.connect(lambda: icon.setToolTip("Clicked"))
icon.messageClicked.connect(lambda: print("message clicked", flush=True))
icon.show()
print("tray:", QSystemTrayIcon.isSystemTrayAvailable(), flush=True)
sys.exit(app.exec())
