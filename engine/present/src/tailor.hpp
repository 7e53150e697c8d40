#pragma once

#include <acdream/client/object.hpp>
#include <acdream/scene/model.hpp>
#include <acdream/world/shapes.hpp>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace acdream::present {

/// An object's model, made to its look.
struct Costume {
    std::shared_ptr<const scene::Model> model;  ///< Null if the dats lack it.
    world::Sphere bounds;                       ///< In the object's space, scaled.
};

/// Makes costumes on the workers.
class Tailor {
public:
    /// Whoever lets go of it calls the order off.
    using Order = std::shared_ptr<const client::Look>;
    struct Delivery {
        client::ObjectId object{};
        Order order;
        Costume costume;
    };

    Tailor(world::Assets assets, bool placeholders)
        : assets_{std::move(assets)}, placeholders_{placeholders} {}
    Tailor(const Tailor&) = delete;
    Tailor& operator=(const Tailor&) = delete;
    ~Tailor() { wait(); }

    [[nodiscard]] Order order(const client::Object& object);
    [[nodiscard]] std::optional<Delivery> collect();
    /// Until nothing is being made.
    void wait();

private:
    world::Assets assets_;
    bool placeholders_;
    std::mutex mutex_;
    std::condition_variable idle_;
    std::deque<Delivery> ready_;
    std::size_t running_ = 0;
};

}  // namespace acdream::present
