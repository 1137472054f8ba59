"""Reads files in the forms that people save them in, and writes files so that a crash never leaves half of one."""
