#include "grader/reading/pieces/survey.hpp"

#include <unordered_map>

namespace hanoi {
namespace {

constexpr std::size_t most_samples = 512;
constexpr std::size_t most_groups = 20'000;
constexpr std::size_t longest_sample = 160;
constexpr std::uint64_t convincing_repeats = 512;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    return (hash ^ more) * 0x9E3779B97F4A7C15 + (hash >> 29U);
}

std::uint64_t identity_of(const Piece& piece, std::uint64_t hash) {
    if (piece.fields)
        return mixed(mixed(mixed(hash, piece.fields->from.id), piece.fields->to.id),
                     piece.fields->disk.value_or(Token{}).id);
    for (const Token& token : piece.tokens) hash = mixed(hash, token.id);
    return hash;
}

class Surveyor {
public:
    Survey survey;

    void take(Piece& piece, std::string_view line) {
        containers_.follow(piece);
        if (piece.kind == Piece::Kind::open) survey.containers.push_back(piece.container);
        if (piece.kind == Piece::Kind::open || piece.kind == Piece::Kind::close) forget_lines();
        if (piece.kind == Piece::Kind::forget) forget_all();
        if (piece.kind != Piece::Kind::text) return;
        if (piece.state) {
            survey.has_state_rows |= piece.state->in_rows;
            if (survey.states.size() < most_samples) survey.states.push_back(*piece.state);
        }
        if (piece.tokens.empty() && !piece.fields) {
            survey.lines_of_marks += piece.state ? 0 : 1;
            return;
        }
        if (piece.tokens.size() > longest_sample)
            piece.tokens = {piece.tokens.begin(), piece.tokens.begin() + longest_sample};
        const bool repeatable = piece.repeatable && !piece.state;
        if (const auto place = place_of(piece)) {
            count(*place);
            if (repeatable && place->sample) lines_.emplace(line, *place);
        }
    }

    bool take_known_line(std::string_view line) {
        const auto known = lines_.find(line);
        if (known != lines_.end()) count(known->second);
        return known != lines_.end();
    }

    bool convinced() const { return repeats_ >= convincing_repeats && containers_.current() == 0; }
    std::size_t last_group() const { return last_group_; }

private:
    struct Place {
        std::size_t group;
        std::optional<std::uint16_t> sample;
    };

    void forget_lines() {
        if (!lines_.empty()) lines_ = {};
    }

    void forget_all() {
        survey = {.containers = std::move(survey.containers)};
        forget_lines();
        groups_ = {};
        samples_ = {};
        repeats_ = 0;
    }

    std::optional<Place> place_of(Piece& piece) {
        const Skeleton skeleton = skeleton_of(piece);
        const std::uint64_t key = mixed(mixed(skeleton, containers_.current()), piece.aside ? 1 : 0);
        auto group = groups_.find(key);
        if (group == groups_.end()) {
            if (survey.groups.size() == most_groups) return std::nullopt;
            group = groups_.emplace(key, survey.groups.size()).first;
            survey.groups.push_back({.container = containers_.current(), .skeleton = skeleton});
        }
        const std::uint64_t identity = identity_of(piece, key);
        if (const auto known = samples_.find(identity); known != samples_.end()) return known->second;
        std::vector<PieceSample>& samples = survey.groups[group->second].samples;
        if (samples.size() == most_samples || (!samples.empty() && samples_.size() > 2 * most_groups))
            return Place{group->second};
        const Place place{group->second, static_cast<std::uint16_t>(samples.size())};
        samples.push_back({std::move(piece)});
        return samples_.emplace(identity, place).first->second;
    }

    void count(const Place& place) {
        PieceGroup& group = survey.groups[place.group];
        ++group.count;
        repeats_ = place.group == last_group_ ? repeats_ + 1 : 1;
        last_group_ = place.group;
        if (!place.sample) return;
        ++group.samples[*place.sample].count;
        if (group.order.size() < most_samples && group.order.size() + 1 == group.count)
            group.order.push_back(*place.sample);
    }

    ContainerStack containers_;
    std::unordered_map<std::uint64_t, std::size_t> groups_;
    std::unordered_map<std::uint64_t, Place> samples_;
    std::unordered_map<std::string_view, Place> lines_;
    std::size_t last_group_ = 0;
    std::uint64_t repeats_ = 0;
};

}  // namespace

Skeleton skeleton_of(const Piece& piece) {
    return piece.fields ? (piece.fields->disk ? 1 : 2) : skeleton_of(piece.tokens);
}

void ContainerStack::follow(const Piece& piece) {
    if (piece.kind == Piece::Kind::open) open_.emplace_back(++opened_, piece.container);
    if (piece.kind == Piece::Kind::close && !open_.empty()) open_.pop_back();
}

Survey survey_text(std::string_view text, bool complete, const Layout& layout, bool may_stop_early) {
    Surveyor surveyor;
    Splitter splitter(layout);
    std::vector<Piece> pieces;
    const std::size_t end = complete ? text.size() : text.size() - std::min(text.size(), Splitter::lookahead);
    for (std::size_t place = 0; place < end;) {
        if (may_stop_early && surveyor.convinced()) {
            surveyor.survey.stopped_at_group = surveyor.last_group();
            break;
        }
        const std::string_view ahead = splitter.between_lines() ? text.substr(place, 256) : "";
        const std::string_view line = ahead.substr(0, ahead.find('\n') + 1);
        if (!line.empty() && surveyor.take_known_line(line)) {
            place += line.size();
            splitter.skip_lines(1);
            continue;
        }
        pieces.clear();
        const std::size_t next = splitter.step(text, place, complete, pieces);

        for (Piece& piece : pieces) {
            piece.repeatable &= pieces.size() == 1 && !line.empty() && next == place + line.size();
            surveyor.take(piece, line);
        }
        place = next;
    }
    return std::move(surveyor.survey);
}

}  // namespace hanoi
