"""Views of a resolution: rewritten text, terminal output, explanations, HTML and graphs.

Each view reads the resolution alone, takes time linear in the document, and shows the user's text
as text: never as markup or as terminal commands.
"""
