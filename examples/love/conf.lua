function love.conf(settings)
  settings.window.title = "Pathloom in LÖVE"
  settings.window.width, settings.window.height = 1000, 640
  settings.modules.audio = false
end
