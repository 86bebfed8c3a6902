#include "grader/report/rounding.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hanoi {
namespace {

constexpr int most_places = 8;

// As decimal_text() rounds: a half goes to the even digit. The wider type keeps a near half from becoming one.
double as_shown(double number, int places) {
    long double scale = 1;
    for (int place = 0; place < places; ++place) scale *= 10;
    return static_cast<double>(std::nearbyint(number * scale) / scale);
}

double half_a_unit(int places) {
    return 0.5 * std::pow(10.0, -places);
}

bool rounds_to(double worked_out, double exact, int places) {
    return std::abs(worked_out - as_shown(exact, places)) <= half_a_unit(places) + 1e-12;
}

}  // namespace

int places_for_sums(std::initializer_list<std::span<const double>> columns, int total_places) {
    int places = total_places;
    const auto adds_up = [&](std::span<const double> parts) {
        double sum = 0;
        for (const double part : parts) sum += as_shown(part, places);
        const auto is_a_half = [&](double part) {
            return std::abs(part - as_shown(part, places)) > half_a_unit(places) - 1e-12;
        };
        return std::ranges::none_of(parts, is_a_half) &&
               rounds_to(sum, std::accumulate(parts.begin(), parts.end(), 0.0), total_places);
    };
    while (places < most_places && !std::ranges::all_of(columns, adds_up)) ++places;
    return places;
}

int places_for_product(double one, double other, int product_places) {
    int places = std::max(3, product_places);
    while (places < most_places &&
           !rounds_to(as_shown(one, places) * as_shown(other, places), one * other, product_places))
        ++places;
    return places;
}

}  // namespace hanoi
