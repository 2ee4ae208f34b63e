"""Above and Below on the screen: a village over lamplit caves."""
