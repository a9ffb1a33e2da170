#!/usr/bin/env python
import sys

from django.core.management import execute_from_command_line

from chibench_site import home

if __name__ == "__main__":
    home.prepare()
    execute_from_command_line(sys.argv)
