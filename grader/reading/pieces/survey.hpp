// A first pass over the window, which sorts its pieces into groups of one skeleton.
#pragma once

#include "grader/reading/pieces/splitter.hpp"

namespace hanoi {

// Containers are numbered from 1 as they open; 0 is the text outside them all.
using ContainerNumber = std::size_t;

struct PieceSample {
    Piece piece;
    std::uint64_t count = 0;
};

struct PieceGroup {
    ContainerNumber container = 0;
    Skeleton skeleton = 0;
    std::uint64_t count = 0;
    std::vector<PieceSample> samples;  // the first few hundred different pieces
    std::vector<std::uint16_t> order;  // the samples of the first few hundred pieces

    const Piece& first() const { return samples.front().piece; }
};

struct Survey {
    std::vector<PieceGroup> groups;  // in order of their first pieces
    std::vector<Container> containers{Container::none};
    std::vector<WrittenState> states;  // the first few
    bool has_state_rows = false;
    std::uint64_t lines_of_marks = 0;  // as drawings have
    // Where the survey stopped early, the group that repeated so long that nothing else seemed worth waiting for.
    std::optional<std::size_t> stopped_at_group;
};

Skeleton skeleton_of(const Piece& piece);

// `complete` says that nothing follows `text`.
Survey survey_text(std::string_view text, bool complete, const Layout& layout, bool may_stop_early);

// Follows the pieces that open and close containers.
class ContainerStack {
public:
    void follow(const Piece& piece);
    ContainerNumber current() const { return open_.empty() ? 0 : open_.back().first; }
    Container kind() const { return open_.empty() ? Container::none : open_.back().second; }

private:
    std::vector<std::pair<ContainerNumber, Container>> open_;
    ContainerNumber opened_ = 0;
};

}  // namespace hanoi
