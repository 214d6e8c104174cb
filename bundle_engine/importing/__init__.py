"""From a shop's own files to records: one reader a format, over one table module.

`shop_files.read_shop` is the way in. This package's front stays empty so that `sources` loads without pandas.
"""
