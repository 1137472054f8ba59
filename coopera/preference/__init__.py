"""The personal-preference track: which of several reasonable ways of helping does this person prefer?"""
