"""The one boundary to Discord. Every feature answers, escapes, pages and fails through it."""
