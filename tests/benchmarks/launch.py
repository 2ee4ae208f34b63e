"""Launch to the first paint of the home screen, against a bare Qt window: `python -m tests.benchmarks.launch`."""

import subprocess
import sys
from statistics import median
from time import perf_counter

EXIT_ONCE_PAINTED = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False
watch, show = Watch(), QMainWindow.show
QMainWindow.show = lambda window: (window.installEventFilter(watch), show(window))
"""
PROGRAMS = {
    "bare Qt window": "app = QApplication([]); window = QMainWindow(); window.show(); app.exec()",
    "home screen": "from boardgames_qt.cli import main; main([])",
}


def seconds(program):
    start = perf_counter()
    subprocess.run([sys.executable, "-c", EXIT_ONCE_PAINTED + program], check=True)
    return perf_counter() - start


if __name__ == "__main__":
    runs = [[seconds(program) for program in PROGRAMS.values()] for _ in range(11)]
    bare, home = map(median, zip(*runs, strict=True))
    print(f"bare Qt window {bare:.2f} s, home screen {home:.2f} s: {home / bare:.1f} times")
