#pragma once

#include "id_picker.hpp"
#include "model_view.hpp"

/// Chooses the model_view's model, colours and motion.
class Panel {
public:
    /// The model_view must be showing a model. `entries` are the portal dat's.
    Panel(acdream::world::Assets assets, std::span<const acdream::dat::Entry> entries, ModelView& model_view);

    void show();

private:
    void start_afresh();
    void show_colors();
    void show_motions();
    void list_motions(const acdream::dat::MotionTable& table);

    acdream::world::Assets assets_;
    ModelView& model_view_;
    IdPicker model_, palette_, garment_, table_, animation_;
    int first_color_ = 0;
    int last_color_ = 2047;
    std::uint32_t dye_ = 0;
    float shade_ = 0;
    bool garment_fits_ = true;
    float speed_ = 1;
    acdream::world::Sequencer* sequencer_ = nullptr;
};
