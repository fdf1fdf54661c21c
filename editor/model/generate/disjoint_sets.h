// Union-find over the numbers from 0.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace phasewright::model {

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// The least member of the set that holds `member`.
    int find(int member) {
        while (parents_[member] != member) {
            parents_[member] = parents_[parents_[member]];
            member = parents_[member];
        }
        return member;
    }

    /// False when the two were in one set already.
    bool unite(int a, int b) {
        a = find(a);
        b = find(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

private:
    std::vector<int> parents_;
};

} // namespace phasewright::model
