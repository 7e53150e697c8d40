#pragma once

#include "context.hpp"

#include <set>

// The panels for what `client/pursuits.hpp` holds, and for salvaging.

namespace acdream::hud {

void draw_titles(Context& ui);

/// Possessions that the player has ticked in a list.
class Picker {
public:
    /// What to show beside an item; nothing leaves it off the list.
    using Detail = std::function<std::optional<std::string>(const Object&)>;

    /// It also takes what is dropped on the window. `none` is shown in place of an empty list.
    void draw(Context& ui, const Detail& detail, const char* none, float footer);
    [[nodiscard]] std::vector<ObjectId> list() const { return {chosen.begin(), chosen.end()}; }

    std::set<ObjectId> chosen;
};

class SalvagePanel {
public:
    void draw(Context& ui);
    void on_salvaged(const Context& ui, const client::event::Salvaged& salvaged);

private:
    Picker picker_;
    std::string results_;
};

class CrystalPanel {
public:
    void draw(Context& ui);

private:
    /// Returns whether the chosen items meet all of them, and whether they go towards any.
    std::pair<bool, bool> draw_costs(const Context& ui, std::span<const client::HouseCost> costs) const;

    Picker picker_;
    std::pair<ObjectId, std::int64_t> chosen_for_;  ///< The crystal, and how much was owed.
};

class HousePage {
public:
    void draw(Context& ui);

private:
    void draw_guests(Context& ui, const client::House& house);

    std::array<char, 64> name_{};
    ObjectId chosen_{};
};

class ContractsPage {
public:
    void draw(Context& ui);

private:
    std::uint32_t chosen_ = 0;
};

class SquelchesPage {
public:
    void draw(Context& ui);

private:
    std::array<char, 64> name_{};
    ObjectId chosen_{};  ///< None is everyone.
};

}  // namespace acdream::hud
