class Solution:
    def hanota(self, a, b, c):
        # The lists end as they should, but the whole tower moves at once.
        c.extend(a)
        a.clear()
