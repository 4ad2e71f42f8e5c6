"""The Python side of a guest, which runs other people's code. It is the same on CPython and in Pyodide.

The messages are described in src/guests/messages.ts, and the faults in src/guests/fault.ts.
"""
