"""All that a person sees and does around a machine, in plain Python.

It turns state into a Scene, and a device's input into commands. It knows no game and no host.
"""
