#include <acdream/client/client.hpp>
