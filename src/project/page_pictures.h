#pragma once

#include "project/source_folder.h"
#include "render/photo.h"

namespace sponno {

/// Adds the digest of each picture that a page shows.
void add_picture_inputs(const SourceFolder& source, const PageOutline& page, Inputs& inputs);

/// The pictures that a page shows, for paper. One that cannot be read is left out, with a fault at its line.
Photos read_pictures(const SourceFolder& source, const PageOutline& page, Findings& findings);

}  // namespace sponno
