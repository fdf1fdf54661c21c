#include "formats/tiled/element_readers.h"

namespace phasewright::formats::tiled {

Properties read_properties(Document& document, pugi::xml_node owner, std::vector<Loss>& losses) {
    Properties properties;
    for (const pugi::xml_node element : owner.child("properties").children("property")) {
        const auto type = parse_word<PropertyType>(element.attribute("type").as_string("string"));
        if (!type) {
            losses.push_back(
                {document.place_of(element), "properties that hold a class or a list"});
            continue;
        }
        // Text of several lines stands inside the element.
        const std::string value =
            valid_text(element.attribute("value").as_string(element.text().get()));
        properties[document.text(element, "name")] = {*type, value};
    }
    return properties;
}

std::string read_type(const Document& document, pugi::xml_node element) {
    const std::string type = document.text(element, "type");
    return type.empty() ? document.text(element, "class") : type;
}

} // namespace phasewright::formats::tiled
