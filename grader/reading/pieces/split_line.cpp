// The splitter's steps over plain lines.
#include "grader/reading/pieces/lists.hpp"
#include "grader/reading/pieces/repeats.hpp"
#include "grader/reading/pieces/splitter.hpp"
#include "grader/reading/pieces/states.hpp"

namespace hanoi {
namespace {

constexpr std::size_t longest_piece_tokens = 2048;

bool is_quote(const Token& token) {
    return token.is_one_of(U"\"'");
}

bool begins_comment(Tokens tokens, std::size_t place) {
    if (tokens[place].id == comment_mark) return tokens[place].spaced;
    return tokens[place].is_one_of(place == 0 ? U"#;%" : U"#") && tokens[place].spaced &&
           (place + 1 == tokens.size() || tokens[place + 1].spaced || tokens[place + 1].is_word());
}

// "Move disk # 1 from A" has no comment: one can only follow a whole move.
void drop_trailing_comment(std::vector<Token>& tokens) {
    for (std::size_t place = 1, values = 0; place < tokens.size(); ++place) {
        values += tokens[place - 1].is_value() ? 1 : 0;
        if (values >= 2 && begins_comment(tokens, place) &&
            !tokens[place - 1].has(disk_word | rod_word | step_word | to_word | from_word)) {
            tokens.resize(place);
        }
    }
}

// The "a" of "de A a C" and "da 1 a 3" is no rod.
void read_prepositions(std::vector<Token>& tokens) {
    for (std::size_t place = 2; place + 1 < tokens.size(); ++place) {
        Token& token = tokens[place];
        if (token.id != 'a' || token.capital || !tokens[place - 1].is_value() || tokens[place + 1].is_mark()) continue;
        const bool after_source = tokens[place - 2].has(weak_from_word | from_word | rod_word) &&
                                  !tokens[place - 2].is_value() && any_has(Tokens(tokens).first(place), weak_from_word);
        if (after_source && !tokens[place + 1].has(to_word))
            token = {.id = U'à',
                     .begin = token.begin,
                     .end = token.end,
                     .traits = to_word,
                     .kind = TokenKind::word,
                     .spaced = true};
    }
}

Piece part_of(const Piece& line, std::size_t begin, std::size_t end) {
    const Tokens tokens = Tokens(line.tokens).subspan(begin, end - begin);
    return {.line = line.line,
            .begin = tokens.front().begin,
            .end = tokens.back().end,
            .tokens = {tokens.begin(), tokens.end()},
            .aside = line.aside,
            .cut_off = line.cut_off && end == line.tokens.size()};
}

}  // namespace

void Splitter::add_pattern_matches(Step& step, Piece piece) const {
    const std::size_t first = step.pieces.size();
    while (const auto match =
               layout_->pattern->find(step.text, piece.begin, piece.end, layout_->dialect, layout_->pattern_anchored)) {
        Piece& move = add(step, Piece::Kind::text, layout_->pattern_anchored ? piece.begin : match->begin, match->end);
        move.fields = match->fields;
        move.repeatable = piece.repeatable && layout_->pattern_anchored;
        piece.begin = layout_->pattern_anchored ? piece.end : match->end;
    }
    if (step.pieces.size() > first) {
        std::erase_if(piece.tokens, [&](const Token& token) { return token.begin < piece.begin; });
        piece.repeatable = false;
        if (count_values(piece.tokens) == 0) return;
    }
    step.pieces.push_back(std::move(piece));
}

void Splitter::add_text(Step& step, Piece piece) const {
    if (layout_->pattern != nullptr) return add_pattern_matches(step, std::move(piece));
    // The last of a series often lacks the mark that ends the others.
    while (piece.tokens.size() > 1 && piece.tokens.back().is_one_of(U",;.")) piece.tokens.pop_back();
    if (const KeyedParts parts = keyed_parts(piece.tokens); parts.whole() && !piece.cut_off) {
        // "Source: A, target: C, spare: B" states the task.
        const bool states_task = !piece.tokens[0].opens() &&
                                 (any_has(piece.tokens, disks_word | title_word) || count_values(piece.tokens) > 5);
        if (!states_task) piece.fields = {*parts.from, *parts.to, parts.disk};
    }
    step.pieces.push_back(std::move(piece));
}

void Splitter::add_keyed_line(Step& step, const Piece& line, const KeyedParts& parts) {
    // "Take disk 1 from A" and "Put disk 1 onto C" name it twice.
    if (keyed_.disk && parts.disk && (keyed_.disk->id != parts.disk->id || (!parts.from && !parts.to)))
        keyed_.repeated = true;
    keyed_.add(parts);
    if (!keyed_.repeated && (!keyed_.whole() || (layout_->keyed_disks && !keyed_.disk))) return;
    Piece& move = add(step, keyed_.repeated ? Piece::Kind::broken : Piece::Kind::text, line.begin, line.end);
    if (!keyed_.repeated) move.fields = {*keyed_.from, *keyed_.to, keyed_.disk};
    keyed_ = {};
}

void Splitter::add_line(Step& step, Piece line) {
    if (line.tokens.empty()) {
        // Stars and underscores leave no tokens, but their line is not blank.
        if (line.text_in(step.text).find_first_of("*_") != std::string_view::npos)
            step.pieces.push_back(std::move(line));
        return;
    }
    if (layout_->lines_only) {
        line.aside = begins_comment(line.tokens, 0);
        step.pieces.push_back(std::move(line));
        return;
    }
    if (layout_->pattern == nullptr) {
        in_code_ |= in_fence_ && line.tokens[0].has(code_word);
        line.aside = in_code_ || line.tokens[0].has(code_word) || begins_comment(line.tokens, 0);
        if (!line.aside) drop_trailing_comment(line.tokens);
        read_prepositions(line.tokens);
        line.state = extract_state(line.tokens, layout_->rods);
    }
    if (layout_->keyed_lines && !line.aside) {
        if (const KeyedParts parts = parts_on_line(line.tokens); !parts.empty() && !parts.whole())
            return add_keyed_line(step, line, parts);
    }
    const bool pattern_fits =
        layout_->pattern != nullptr && !line.partial &&
        layout_->pattern->find(step.text, line.begin, line.end, layout_->dialect, layout_->pattern_anchored);
    const bool one_record = line.tokens.size() < 100 && line.tokens.size() >= 6 && keyed_parts(line.tokens).whole();
    std::vector<std::size_t> cuts;
    if (!pattern_fits && !one_record) cuts = find_repeats(line.tokens, layout_->rods, line.partial);
    if (cuts.size() < 3) {
        // A record whose closing brace has come is whole, even with no line end after it.
        if (!line.tokens.empty() && one_record) line.cut_off = false;
        if (line.tokens.empty()) {
            step.pieces.push_back(std::move(line));
        } else {
            add_text(step, std::move(line));
        }
        return;
    }
    unbroken_ = false;
    if (cuts.front() > 0) cuts.insert(cuts.begin(), 0);
    if (line.partial) {
        // The last repeat may be cut short, so the next step begins with it.
        cuts.pop_back();
        if (cuts.size() > 4) cuts.resize(cuts.size() - 1);
        step.place = line.tokens[cuts.back()].begin;
    } else if (cuts.back() < line.tokens.size()) {
        cuts.push_back(line.tokens.size());
    }
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) add_text(step, part_of(line, cuts[cut - 1], cuts[cut]));
}

bool Splitter::read_state_rows(Step& step, Tokens first, Lexer lexer) {
    WrittenState state;
    if (!add_state_row(first, state)) return false;
    std::size_t end = lexer.place();
    while (state.stacks.size() < layout_->rods) {
        std::vector<Token> row;
        Token token = lexer.next();
        for (; token.kind != TokenKind::line_end && token.kind != TokenKind::end; token = lexer.next()) {
            if (!is_quote(token)) row.push_back(token);
        }
        if (!add_state_row(row, state)) return false;
        end = token.begin;
    }
    if (!is_plausible_state(state) || (!state.labels.empty() && state.labels.size() != state.stacks.size()))
        return false;
    state.in_rows = true;
    add(step, Piece::Kind::text, step.place, end).state = std::move(state);
    line_ += lexer.lines();
    step.place = lexer.place();
    return true;
}

void Splitter::read_line(Step& step, std::string_view line) {
    const bool from_line_start = !mid_line_;
    Lexer lexer(step.text, step.place, layout_->dialect);
    Piece piece{.line = line_, .begin = step.place};
    piece.tokens.reserve(16);
    Token stop;
    while (true) {
        stop = lexer.next();
        if (stop.kind == TokenKind::line_end || stop.kind == TokenKind::end || stop.id == think_mark ||
            stop.id == end_think_mark)
            break;
        if (stop.opens() && !layout_->lines_only &&
            !any_has(Tokens(piece.tokens).first(piece.tokens.empty() ? 0 : 1), code_word)) {
            const bool in_comment = !piece.tokens.empty() && begins_comment(piece.tokens, 0);
            in_list_ = !in_comment && starts_list(stop, lexer, layout_->rods);
            if (in_list_) break;
        }
        if (!is_quote(stop)) piece.tokens.push_back(stop);
        piece.partial = piece.tokens.size() >= longest_piece_tokens || lexer.place() > step.place + lookahead / 2;
        if (piece.partial && stop.id != glue_mark && lexer.peek().id != glue_mark) break;
    }
    const auto opened = std::ranges::count_if(piece.tokens, &Token::opens);
    bool looked_ahead = opened > std::ranges::count_if(piece.tokens, &Token::closes);
    piece.partial |= stop.kind == TokenKind::end && !step.reaches_end;
    piece.end = piece.partial ? lexer.place() : stop.begin;
    piece.cut_off = stop.kind == TokenKind::end && step.reaches_end;
    const bool entire = from_line_start && !piece.partial && (lexer.lines() == 1 || piece.cut_off);
    if (entire && !layout_->lines_only) {
        if (read_table_start(step, line, piece.tokens)) return;
        if (layout_->state_rows && layout_->pattern == nullptr && read_state_rows(step, piece.tokens, lexer)) return;
    }
    WrittenState row;
    looked_ahead |= layout_->state_rows && add_state_row(piece.tokens, row);
    looked_ahead |= layout_->table_headers &&
                    (line.find('|') != std::string_view::npos || any_has(piece.tokens, source_role)) && !in_table_ &&
                    (line.find('|') != std::string_view::npos || table_header(line, layout_->dialect));
    piece.repeatable = entire && !piece.cut_off && !looked_ahead && !in_code_;
    if (in_table_ && count_values(piece.tokens) < 2 &&
        std::ranges::find(piece.tokens, gap_mark, &Token::id) != piece.tokens.end()) {
        piece.tokens = {{.id = gap_mark, .kind = TokenKind::mark}};
    }
    step.place = lexer.place();
    mid_line_ = lexer.lines() == 0;
    unbroken_ = piece.partial;
    const bool is_gap =
        !piece.tokens.empty() && count_values(piece.tokens) < 2 &&
        (piece.tokens[0].id == gap_mark || (piece.tokens[0].opens() && any_has(piece.tokens, gap_word)));
    if (is_gap) {
        add(step, Piece::Kind::gap, piece.begin, piece.end);
    } else {
        add_line(step, std::move(piece));
    }
    line_ += lexer.lines();
    thinking_ = stop.id == think_mark;
    if (thinking_ || stop.id == end_think_mark)
        add(step, thinking_ ? Piece::Kind::thinking : Piece::Kind::forget, stop.begin, stop.end);
    if (in_list_) add_boundary(step, Piece::Kind::open, Container::list);
}

}  // namespace hanoi
