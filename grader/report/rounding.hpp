// Points are added before they are rounded, so figures with two decimals can seem to be 0.01 out. These functions find
// how many decimals to show so that a reader who checks the arithmetic gets the result that is shown.
#pragma once

#include <initializer_list>
#include <span>

namespace hanoi {

constexpr int usual_places = 2;

// The fewest decimals, from `total_places` on, with which each column adds up to its total as shown, and no figure
// ends on a half, which people round in different ways.
int places_for_sums(std::initializer_list<std::span<const double>> columns, int total_places);

// The fewest decimals, from three on, with which the two factors give their product as shown.
int places_for_product(double one, double other, int product_places);

}  // namespace hanoi
