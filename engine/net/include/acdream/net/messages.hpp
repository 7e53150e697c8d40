#pragma once

// Every message. Including only the subjects that you need compiles faster.

#include <acdream/net/messages/chat.hpp>
#include <acdream/net/messages/chess.hpp>
#include <acdream/net/messages/housing.hpp>
#include <acdream/net/messages/items.hpp>
#include <acdream/net/messages/login.hpp>
#include <acdream/net/messages/movement.hpp>
#include <acdream/net/messages/objects.hpp>
#include <acdream/net/messages/player.hpp>
#include <acdream/net/messages/retail.hpp>
#include <acdream/net/messages/social.hpp>
