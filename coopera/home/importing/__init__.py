"""Turns a scene of a Habitat dataset into a home file, without using Habitat.

own_meshes.py keeps the scene as it is. convert.py redraws it, which also serves for scenes that the first cannot:
those with doors too narrow for Fetch, and those with textures that MuJoCo cannot draw.
"""
