"""The one place where the version number stands."""

VERSION = "1.0.0"
