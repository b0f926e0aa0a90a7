-- LÖVE would show an error on its screen, and wait there for good.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message))
  os.exit(1)
end
