"""Everything that is fitted: salience tables, learned selectors and the built-in parser."""
