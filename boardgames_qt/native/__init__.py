"""Kernels: Python written plainly enough to be compiled, and what it takes to run the compiled form.

A kernel is a package of annotated functions over fixed layouts. It runs as it stands, but far too slowly.
`packaging/compile_kernels.py` turns it into LLVM bitcode with Numba, and `loader` turns that into this machine's code.
"""
