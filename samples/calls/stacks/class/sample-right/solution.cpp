#include <vector>

class Solution {
public:
    void hanota(std::vector<int>& a, std::vector<int>& b, std::vector<int>& c) { move(a.size(), a, b, c); }

private:
    void move(int n, std::vector<int>& from, std::vector<int>& spare, std::vector<int>& to) {
        if (n == 0) return;
        move(n - 1, from, to, spare);
        to.push_back(from.back());
        from.pop_back();
        move(n - 1, spare, from, to);
    }
};
