// A value that is cheap to copy, because copies share it until one of them is edited.
#pragma once

#include <memory>

namespace phasewright::model {

template <class T>
class Shared {
public:
    Shared() : value_(std::make_shared<T>()) {}
    Shared(T value) : value_(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }

    /// This copy's own value. The reference must not be written to once this has been copied.
    T& edit() {
        if (value_.use_count() > 1) {
            value_ = std::make_shared<T>(*value_);
        }
        return *value_;
    }

    /// True when neither has been edited since one was copied from the other: a cache that keeps
    /// a copy learns in one comparison whether it is still good.
    bool same_as(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return same_as(other) || **this == *other; }

private:
    std::shared_ptr<T> value_;
};

} // namespace phasewright::model
