// The line or curve of one leg of a route, and the time that it takes.
#pragma once

#include "editor/model/route.h"

#include <array>
#include <vector>

namespace phasewright::model {

/// A leg is named by the node at which it arrives. These are the route's legs in the order
/// travelled: 1 to the last node and then, on a loop, 0.
std::vector<int> legs_of(const Route& route);
/// The node from which a leg leaves.
int leg_start(const Route& route, int leg);

/// A straight line, or a centripetal Catmull-Rom curve through the neighbouring nodes. Where a
/// neighbour is missing or lies on the leg's own end, the curve leaves that end along its chord.
class LegPath {
public:
    LegPath(const Route& route, int leg);

    Point from() const { return from_; }
    Point to() const { return to_; }
    bool curved() const { return !lengths_.empty(); }
    double length() const { return length_; }
    /// The point at a fraction of the length, from 0 to 1.
    Point at(double fraction) const;
    /// Points from end to end, close enough together to draw.
    std::vector<Point> outline() const;

private:
    Point point_at(double parameter) const;
    double pace_at(double parameter) const;
    double length_between(double first, double last) const;

    Point from_;
    Point to_;
    double length_ = 0;
    /// Of the parameter, its square and its cube.
    std::array<Point, 3> coefficients_;
    /// Curves only: the length up to each of some evenly spaced parameters.
    std::vector<double> lengths_;
};

/// The leg's `frames`, or else its length over its speed, rounded and at least 1. It is a double
/// because a file may ask for more frames than an integer holds.
double leg_frames(const Route& route, int leg, double length);

double distance(Point a, Point b);

} // namespace phasewright::model
